import subprocess
import sys
from threading import Event, current_thread

import pytest

from game import background


@pytest.fixture
def held_up():
    """Keep the queue "slow" busy until the test sets the event, or ends."""
    started, release = Event(), Event()
    background.submit("slow", lambda: started.set() or release.wait())
    started.wait()
    yield release
    release.set()


def test_a_queue_keeps_its_order_and_holds_up_no_other(held_up):
    done = []
    jobs = [background.submit("slow", done.append, number) for number in range(3)]
    assert background.submit("quick", int, "ff", base=16).result() == 255
    assert done == []
    held_up.set()
    jobs[-1].result()
    assert done == [0, 1, 2]


def test_cancelled_jobs_never_run(held_up):
    done = []
    dropped = background.submit("slow", done.append, "with all")
    background.cancel_all()
    background.submit("slow", done.append, "alone").cancel()
    held_up.set()
    background.submit("slow", done.append, "wanted").result()
    assert dropped.cancelled() and done == ["wanted"]


def test_an_error_reaches_the_asker_and_the_queue_goes_on():
    with pytest.raises(ValueError, match="seven"):
        background.submit("quick", int, "seven").result()
    assert background.submit("quick", int, "7").result() == 7


def test_inline_work_needs_no_thread():
    with background.inline():
        assert background.submit("quick", current_thread).result(timeout=0) is current_thread()
    assert background.submit("quick", current_thread).result() is not current_thread()


def test_an_endless_job_does_not_keep_the_process_alive():
    program = "import threading, game.background as b; b.submit('ai', threading.Event().wait); print('bye')"
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60) == "bye\n"
