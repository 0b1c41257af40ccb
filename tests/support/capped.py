"""Runs a function in a child process that the kernel stops if it takes too much."""

import multiprocessing
import resource
import signal
import traceback

import psutil

MIB = 1024 * 1024


def capped(function, *arguments, memory=500 * MIB, cpu_seconds=20):
    """Returns what the function does, and raises what it raises.

    It must be importable, since the child is a new interpreter. `memory` is the address space that
    it may add once its module is loaded. Past that it gets a MemoryError.
    """
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_run, args=(theirs, function, arguments, memory, cpu_seconds))
    child.start()
    theirs.close()
    try:
        value, problem = ours.recv()
    except EOFError:
        child.join()
        out_of_time = child.exitcode == -signal.SIGXCPU
        cause = f"used over {cpu_seconds} s" if out_of_time else f"died with {child.exitcode}"
        raise AssertionError(f"{function.__name__} {cause}") from None
    finally:
        ours.close()
        child.kill()
        child.join()
    if problem:
        raise problem
    return value


def _run(pipe, function, arguments, memory, cpu_seconds):
    itself = psutil.Process()
    most = itself.memory_info().vms + memory
    seconds = int(sum(itself.cpu_times()[:2])) + 1 + cpu_seconds
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_AS, (most, most))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
    try:
        pipe.send((function(*arguments), None))
    except Exception as problem:
        problem.add_note(traceback.format_exc())
        pipe.send((None, problem))
