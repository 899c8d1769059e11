import idna
import pytest

from tests.records.test_finder import WRAPPINGS
from twentynine.remote.protocol.invitations import BadAddress, Invitation, read_address
from twentynine.remote.protocol.pasted import find_invitation, find_table_code


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" 192.168.1.5 ", "ws://192.168.1.5:2929"),
        ("১৯২.১৬৮.১.৫:৮০", "ws://192.168.1.5:80"),
        ("\u200eAsha-PC.local.", "ws://asha-pc.local:2929"),
        ("Straße.de", "ws://xn--strae-oqa.de:2929"),
        ("খেলা২৯.ভারত:৮০", "ws://" + idna.encode("খেলা২৯.ভারত").decode() + ":80"),
        ("my_pc", "ws://my_pc:2929"),
        ("fe80::1", "ws://[fe80::1]:2929"),
        ("::1", "ws://[::1]:2929"),
        ("[::1]:5", "ws://[::1]:5"),
        ("HTTPS://Example.org/", "wss://example.org"),
        ("wss://example.org:8443/Cards/", "wss://example.org:8443/Cards/"),
    ],
)
def test_an_address_as_people_type_it(typed, url):
    assert read_address(typed) == url
    invitation = Invitation(url, "K7M2Q0")
    assert find_invitation(str(invitation)) == invitation


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "a b",
        "192.168.15",
        "0x7f.1",
        "0x7f000001",
        "☃.net",
        "1.2.3.999",
        "x:0",
        "x:99999",
        "ftp://x",
        "me@x",
        "[::",
        "x/a b",
        "a" * 300,
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(BadAddress):
        read_address(typed)


@pytest.mark.parametrize(
    "pasted",
    [
        "10.0.0.2#K7M2Q0",
        "Join table #1! “10.0.0.2#k7m-2qo”. See you",
        "[10:15] আশা: ১০.০.০.২ # K৭M ২Q০।\n",
        "*10.0.0.2#K7M2Q0* now",
    ],
)
def test_an_invitation_is_found_in_a_message(pasted):
    assert find_invitation(pasted) == Invitation("ws://10.0.0.2:2929", "K7M2Q0")


@pytest.mark.parametrize("pasted", ["10.0.0.2", "10.0.0.2#K7M2Q", "10.0.0.2#K7M2Q0X", "#K7M2Q0"])
def test_a_damaged_invitation_is_not_guessed_at(pasted):
    assert find_invitation(pasted) is None


PRINT = "0123456789ABCDEFGHJK"


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize(
    "invitation",
    [
        Invitation("ws://192.168.1.5:2929", "K7M2Q0"),
        Invitation("ws://192.168.1.5:3000", "K7M2Q0", PRINT),
        Invitation("ws://[fe80::1]:2929", "ABCDEF", PRINT),
        Invitation("ws://asha-pc.local:2929", "123456"),
        Invitation("ws://ashapc:2929", "K7M2Q0"),
        Invitation("wss://example.org/cards/", "K7M2Q0"),
    ],
    ids=str,
)
def test_every_form_is_found_whatever_stands_round_it(invitation, wrapping):
    for form in (str(invitation), invitation.link):
        assert find_invitation(wrapping.format(form)) == invitation
        assert find_invitation(wrapping.format(f"10.9.9.9#AAAAAA or rather {form}")) == invitation


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("Join-10.0.0.2#K7M2Q0", "10.0.0.2#K7M2Q0"),
        ("ok.10.0.0.2#K7M2Q0—see you", "10.0.0.2#K7M2Q0"),
        ("10.0.0.2#abcdef see github.com/a#readme and night#friday", "10.0.0.2#ABCDEF"),
        ("http://example.org#K7M2Q0", "example.org#K7M2Q0"),
        ("http://example.org/#K7M2Q0", "ws://example.org#K7M2Q0"),
        ("http://10.0.0.2/#K7M2Q0", "10.0.0.2#K7M2Q0"),
        (f"10.0.0.2#K7M2Q0-\n> {PRINT.lower()}", f"10.0.0.2#K7M2Q0-{PRINT}"),
        ("আয় খেলা২৯.ভারত#K7M2Q0", idna.encode("খেলা২৯.ভারত").decode() + "#K7M2Q0"),
        ("Game night #friday", None),
        ("table #123456", None),
        ("see you.Tonight #friday", None),
        ("10.0.0.2 #1 in the list", None),
        ("192.168.\n1.5#K7M2Q0", None),
        ("1.192.168.1.5#K7M2Q0", None),
        ("me@example.org#K7M2Q0", None),
        ("example.org/?from=chat#K7M2Q0", None),
        ("ftp://example.org#K7M2Q0", None),
        (f"10.0.0.2#K7M2Q0-{PRINT[:-1]}", None),
    ],
)
def test_no_word_is_taken_for_a_host(pasted, meant):
    found = find_invitation(pasted)
    assert (found and str(found)) == meant


@pytest.mark.parametrize("typed", ["k7m 2qo", "#K7M2Q0.", "Friday's code is *K7M2Q0*, please 😀"])
def test_a_tables_code_is_found_too(typed):
    assert find_table_code(typed) == "K7M2Q0"
