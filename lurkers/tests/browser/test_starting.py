from lurkers.tests.browser.ruler import Ruler


def test_a_quick_game_starts_in_two_clicks_and_its_first_turn_runs(new_player):
    player = new_player()
    player.sign_up("Ann")
    ann = Ruler(player)

    player.tap("Lurkers")
    player.tap("uick start")

    ann.await_turn(1)
    player.sees("1 planet", "#totals")
    assert len(ann.view()["numbers"]) == 4
    player.can_use_page()
    ann.end_turn()
    player.sees("Turn 2", "#calendar")
