import pytest

from twentynine.remote.protocol.invitations import BadAddress, Invitation, find_invitation, read_address


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" 192.168.1.5 ", "ws://192.168.1.5:2929"),
        ("১৯২.১৬৮.১.৫:৮০", "ws://192.168.1.5:80"),
        ("\u200eAsha-PC.local.", "ws://asha-pc.local:2929"),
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
    ["", "a b", "192.168.15", "1.2.3.999", "x:0", "x:99999", "ftp://x", "me@x", "[::", "x/a b", "a" * 300],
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
