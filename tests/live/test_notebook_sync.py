"""A phone has the notebook as players may read it, and a usual message does not grow with it."""

from dataclasses import replace

from tableside.core.campaign.notebook import NotePage


def write(group, pages):
    campaign = group.gm.app.campaign
    group.gm.app.store.save(replace(campaign.stored, campaign=replace(campaign.stored.campaign, notebook=pages)))
    group.gm.go("")


def pages(count):
    return tuple(NotePage(f"p{n}", f"Page {n}", f"{n**40:x}", "The mayor lies") for n in range(count))


def on(phone):
    return phone.history.campaign.notebook


def test_a_phone_gets_what_everyone_reads_and_loses_what_is_kept_back(opifex):
    here, away = opifex.seat(0), opifex.seat(1).signal(False)
    notebook = (*pages(150), NotePage("villain", "The mayor", "The mayor did it", kept_back=True))
    write(opifex, notebook)
    away.signal(True)
    late = opifex.seat(2)
    opifex.wait(4)
    shared = tuple(replace(page, gm_text="") for page in notebook[:-1])
    assert on(here) == on(away) == on(late.reloaded()) == shared
    assert not any("mayor" in text for text in here.reads(opifex.hosting.key))
    write(opifex, (*notebook[:140], replace(notebook[140], kept_back=True)))
    assert on(here) == shared[:140]
    write(opifex, ())
    assert on(here) == ()


def test_a_roll_is_no_larger_for_a_long_notebook_and_the_gms_part_sends_nothing(opifex):
    phone, sizes = opifex.seat(0), []
    for count in (1, 500):
        write(opifex, pages(count))
        opifex.wait(9)
        assert len(on(phone)) == count
        opifex.relay.carried.clear()
        opifex.gm.tap("Roll", "Undo")
        sizes.append(sum(len(packet.payload) for packet in opifex.relay.carried))
    assert sizes[1] < sizes[0] * 1.1
    opifex.relay.carried.clear()
    write(opifex, tuple(replace(page, gm_text="Another secret") for page in pages(500)))
    assert opifex.relay.carried == []
