from tests.browser.table import attack, go_live, join, status


def offer(gm):
    return gm.go("live").tap("Continue on another device").page.get_by_role("textbox", name="Link").input_value()


def test_a_campaign_goes_to_a_second_profile_and_back_in_the_middle_of_a_live_fight(new_phone):
    laptop, phone, player = (new_phone() for _ in range(3))
    join(player, go_live(laptop.visit().tap("Try Opifex")))
    attack(laptop, "Brannoch")
    phone.visit(offer(laptop)).tap("Continue here").sees("waits for Brannoch")
    laptop.sees("went to another device")
    player.sees("Guard rolls against you").tap("Defend").result("Guard", "Brannoch")
    phone.result("Guard misses Brannoch")

    link = offer(phone)
    roll = status(player.tap("Roll").result("Brannoch has Body 6/7"))
    laptop.visit(link).tap("Continue here").result(roll)
    laptop.go("log").sees("Guard")
    phone.sees("went to another device")
    player.result(roll)
