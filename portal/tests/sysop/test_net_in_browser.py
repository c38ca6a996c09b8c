from testing.browser import PASSWORD, PHONE, Player
from testing.realm import ScratchRealm


def claim(sysop, realm, name):
    sysop.page.goto(realm.setup_link)
    typed = {"name": name, "username": "Morgan", "password1": PASSWORD, "password2": PASSWORD}
    for field, text in typed.items():
        sysop.page.fill(f"[name={field}]", text)
    sysop.press_to_leave("Enter")
    sysop.page.goto("/sysop/")
    sysop.press_to_leave("n")
    sysop.can_use_page()


def allow_loopback(sysop, form):
    sysop.page.check(f"#{form}_allow_http")
    sysop.page.check(f"#{form}_allow_private")


def test_two_sysops_link_their_realms_from_the_panel_alone(browser, scratch_realm, new_player, tmp_path):
    with ScratchRealm(tmp_path / "other") as other:
        scratch_realm.serve()
        other.serve()
        founder, joiner = new_player(), Player(browser, other.url, PHONE)
        claim(founder, scratch_realm, "^YAvalon")
        claim(joiner, other, "Brigadoon")

        founder.page.fill("#create_name", "The Ring")
        founder.page.fill("#create_address", scratch_realm.url)
        founder.tap("Found the net")
        founder.sees("tick “Allow plain HTTP”")
        allow_loopback(founder, "create")
        founder.tap("Found the net")
        founder.tap("Make an invitation")
        founder.can_use_page()

        joiner.page.fill("#join_code", founder.page.inner_text(".invitation"))
        allow_loopback(joiner, "join")
        joiner.tap("Join")
        joiner.sees("This realm has joined The Ring.")
        joiner.can_use_page()
        joiner.page.get_by_role("heading", name="Avalon").get_by_role("link").click()
        with joiner.page.expect_download() as download:
            joiner.tap("Download a bundle")
        joiner.can_use_page()

        founder.press_to_leave("l")
        founder.tap("Brigadoon")
        founder.sees("it polls")
        founder.page.set_input_files("#bundle", download.value.path())
        founder.tap("Upload")
        founder.sees("from Brigadoon. Send it a bundle in return")
        assert "Brigadoon answered" in scratch_realm.command("realm", "ping", "brigadoon", "--wait=60").stdout
        founder.press_to_leave("l")
        founder.sees(" ms, ")
        joiner.context.close()
        assert joiner.errors == []
