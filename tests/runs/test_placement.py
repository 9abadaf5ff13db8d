"""Jobs start longest first, within each machine's cores, memory and GPUs."""

import threading
from dataclasses import replace

from compat.catalog import Entry
from compat.protocol.recipe import Recipe, Source
from compat.results.job import JobResult
from compat.results.schema import Verdict
from compat.runs.job import Job
from compat.runs.placement import Capacity, NodeDied, place, run_jobs


def job(name, cost=1, parameters=10**9):
    return Job.for_model(Entry(name, Recipe(Source.TIMM, name), "timm", parameters, cost))


JOBS = [job(name) for name in "abcdefgh"]
NEED = JOBS[0].need(1 << 40)


def capacity(machine, gpus=(), threads=8, pairs=8, room=1 << 50):
    return Capacity(threads, pairs, room, machine, gpus)


def placed(jobs, nodes):
    waiting, running = list(jobs), []
    while placement := place(waiting, running, nodes):
        running.append(placement)
        waiting.remove(placement.job)
    return running


def test_each_job_has_a_gpu_to_itself():
    nodes = {"a:1": capacity("a", ("0", "1")), "a:2": capacity("a", ("0", "1")), "b:1": capacity("b", ("0",))}
    gpus = sorted((nodes[each.node].machine, each.gpu) for each in placed(JOBS, nodes))
    assert gpus == [("a", "0"), ("a", "1"), ("b", "0")]


def test_the_nodes_of_a_machine_share_its_cores_and_memory():
    assert len(placed(JOBS, {"a:1": capacity("a", threads=2)})) == 2
    assert len(placed(JOBS, {"a:1": capacity("a", pairs=3), "a:2": capacity("a", pairs=3)})) == 3
    assert len(placed(JOBS, dict.fromkeys(["a:1", "a:2"], capacity("a", room=2 * NEED)))) == 2
    (alone,) = placed([replace(job("z"), last_try=True), *JOBS], {"a:1": capacity("a")})
    assert (alone.job.name, alone.crowded, alone.spare) == ("z", False, 0)


class Node:
    def __init__(self, work):
        self.work = work

    def capacities(self):
        return {"": capacity("", room=2 * NEED)}


def test_jobs_run_longest_first_within_the_room_and_a_disturbed_one_again_alone():
    active, seen, together = set(), [], threading.Barrier(2, timeout=600)

    def work(placement):
        active.add(name := placement.job.name)
        shares = name in "ab" and not placement.job.last_try
        if shares:
            together.wait()
        seen.append((set(active), placement.crowded))
        if shares:
            together.wait()
        active.remove(name)
        return None if name == "b" and shares else JobResult()

    done = [each.name for each, _ in run_jobs([job("c", 1, 15 * 10**8), job("a", 3), job("b", 2)], Node(work))]
    assert sorted(done) == ["a", "b", "c"]
    assert seen == [({"a", "b"}, True), ({"a", "b"}, True), ({"c"}, True), ({"b"}, False)]


def test_a_model_that_sees_three_nodes_die_is_inconclusive():
    tries = []

    def work(placement):
        tries.append(placement.job.name)
        raise NodeDied

    ((_, result),) = run_jobs([job("a")], Node(work))
    assert (tries, result.models[0].verdict) == (["a"] * 3, Verdict.INCONCLUSIVE)


def test_a_model_that_fits_only_in_float32_leaves_the_rest_to_a_small_one():
    huge, small = job("huge", parameters=6 * 10**8), job("small", parameters=10**6)
    assert len(placed([huge, small], {"": capacity("", room=21 << 30)})) == 2
