"""Another program, which cannot outlive this one, even if this one is killed."""

import subprocess
import sys
import threading

if sys.platform == "win32":
    import ctypes
    from collections.abc import Callable
    from ctypes import wintypes

    EXTENDED_LIMITS, KILL_ON_JOB_CLOSE, SET_QUOTA_AND_TERMINATE = 9, 0x2000, 0x0101

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which we need only the flags."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("rest", ctypes.c_byte * (124 if ctypes.sizeof(ctypes.c_void_p) == 8 else 92)),
        )


# The shell leaves a watcher behind, which kills the group when our end of its input closes.
WATCHED = 'exec 3<&0; { read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'


class Tethered:
    """`process.stdout` has both of the program's outputs."""

    def __init__(self, command: list[str], variables: dict[str, str]) -> None:
        """Raises OSError."""
        self._ending = threading.Lock()
        if sys.platform == "win32":
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=variables,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )
            self._let_go = _in_a_job(self.process)
        else:
            if getattr(sys, "frozen", False):  # The system's shell must not load our bundled libraries.
                variables = variables | {"LD_LIBRARY_PATH": variables.get("LD_LIBRARY_PATH_ORIG", "")}
            self.process = subprocess.Popen(
                ["/bin/sh", "-c", WATCHED, "sh", *command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=variables,
                start_new_session=True,
            )
            assert self.process.stdin is not None
            self._let_go = self.process.stdin.close

    def end(self) -> None:
        if self._ending.acquire(blocking=False):
            self._let_go()


if sys.platform == "win32":

    def _in_a_job(process: subprocess.Popen[bytes]) -> Callable[[], object]:
        """Windows kills a job's programs when its last handle is closed. This gives a way to close it."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        job, limits = wintypes.HANDLE(kernel.CreateJobObjectW(None, None)), _Limits(flags=KILL_ON_JOB_CLOSE)
        handle = wintypes.HANDLE(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, process.pid))
        try:
            if not (
                kernel.SetInformationJobObject(
                    job, EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
                )
                and kernel.AssignProcessToJobObject(job, handle)
            ):
                error = ctypes.WinError(ctypes.get_last_error())
                process.kill()
                kernel.CloseHandle(job)
                raise error
        finally:
            kernel.CloseHandle(handle)
        return lambda: kernel.CloseHandle(job)
