from itertools import count

import pytest

from portal.federation.batches import after_batch, batch, once_a_batch


def test_a_reading_is_kept_for_its_batch_and_no_longer():
    read = once_a_batch(count(1).__next__)
    with batch():
        assert [read(), read()] == [1, 1]
    assert [read(), read()] == [2, 3]
    with batch():
        assert read() == 4


def test_work_that_was_put_off_is_done_once_even_if_the_batch_fails():
    done = []

    def wake():
        done.append("woken")

    def fail_half_way():
        with batch():
            after_batch(wake)
            after_batch(wake)
            done.append("failing")
            raise TimeoutError

    with pytest.raises(TimeoutError):
        fail_half_way()
    after_batch(wake)
    assert done == ["failing", "woken", "woken"]
