from testing.browser import PASSWORD, PHONE


def test_a_sysop_tends_kingdoms_while_somebody_plays(scratch_realm, new_player):
    scratch_realm.serve()
    sysop, ann = new_player(), new_player(PHONE)
    sysop.page.goto(scratch_realm.setup_link)
    typed = {"name": "Avalon", "username": "Morgan", "password1": PASSWORD, "password2": PASSWORD}
    for field, text in typed.items():
        sysop.page.fill(f"[name={field}]", text)
    sysop.press_to_leave("Enter")
    ann.sign_up("Ann")
    ann.page.goto("/kingdoms/")
    ann.tap("Begin as a Lady")

    sysop.page.goto("/sysop/doors/kingdoms/content/weapons/")
    sysop.page.fill("#text", "#" * 300 * 1024)
    sysop.tap("Save")
    assert "has 300 KB" in sysop.page.locator("#text").evaluate("box => box.validationMessage")
    sysop.page.fill("#text", "[eel-knife]\nname = 7")
    sysop.tap("Save")
    sysop.sees("weapons.toml: [eel-knife] name: expected text")
    sysop.can_use_page()
    sysop.page.fill("#text", sysop.page.input_value("#text").replace("7", '"Eel Tickler"'))
    sysop.tap("Save")
    ann.page.goto("/kingdoms/outfitters/weapon/")
    ann.sees("Eel Tickler")

    sysop.tap("Lords")
    sysop.page.get_by_role("link", name="Ann", exact=True).click()
    sysop.page.fill("[name=to_hand]", "50")
    sysop.tap("Save")
    sysop.sees("Changed gold in hand from 200 to 250.")
    sysop.can_use_page()

    sysop.tap("Settings")
    sysop.page.fill("[name=computer_lords]", "0")  # for a short night
    sysop.tap("Save")
    sysop.tap("Season")
    sysop.page.fill("#days", "1")
    sysop.tap("Schedule it")
    ann.page.goto("/kingdoms/")
    ann.sees("This season ends at the dawn of day 2.")
    scratch_realm.command("nightly", "--advance")
    ann.page.reload()
    ann.tap("Hall of Fame")
    ann.sees("Ann")
    ann.can_use_page()

    sysop.page.goto("/sysop/doors/")
    sysop.tap("Turn off Kingdoms")
    ann.sees("The sysop has closed Kingdoms", within="body")
