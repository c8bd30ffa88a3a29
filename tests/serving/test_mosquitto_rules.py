"""The shipped access rules refuse any topic that they do not name."""

import json
from pathlib import Path

from tableside.features.live.protocol.channel import Channel
from tools.cipher import Cipher

RULES = Path(__file__).parents[2] / "hosting/mosquitto/tableside-access.json"


def test_the_rules_name_every_topic_of_a_table_or_a_transfer_and_no_other():
    cipher = Cipher()
    topics = [each.split("/") for each in Channel(cipher, cipher.new_key()).topics.values()]
    (role,) = json.loads(RULES.read_bytes())["roles"]
    assert [(rule["acltype"], rule["topic"], rule["allow"]) for rule in role["acls"]] == [
        (kind, f"{root}/+/{name}", is_allowed)
        for root, _, name in topics
        for kind, is_allowed in (("subscribeLiteral", False), ("subscribePattern", True), ("publishClientSend", True))
    ]
