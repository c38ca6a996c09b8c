def test_a_quick_game_starts_in_two_clicks_and_its_first_turn_runs(new_ruler):
    ann = new_ruler()
    player = ann.player

    player.tap("Lurkers")
    player.tap("uick start")

    ann.await_turn(1)
    player.sees("1 planet", "#totals")
    assert len(ann.view()["numbers"].keys() - {"lurkers"}) == 4
    player.can_use_page()
    ann.end_turn()
    player.sees("Turn 2", "#calendar")
