# One program held to many expectation files. Most are not met, so a key that lost its effect would show.
version: 1
stages:
  Test:
    type: opencl-test
    with:
      programs: programs
      commands:
        met: {run: [sh, say.sh], expectFile: files/met.yaml}
        star-over-lines: {run: [sh, say.sh], expectFile: files/star-over-lines.yaml}
        other-stdout: {run: [sh, say.sh], expectFile: files/other-stdout.yaml}
        start-of-stdout: {run: [sh, say.sh], expectFile: files/start-of-stdout.yaml}
        quoted-star: {run: [sh, say.sh], expectFile: files/quoted-star.yaml}
        other-stderr: {run: [sh, say.sh], expectFile: files/other-stderr.yaml}
        other-exit: {run: [sh, say.sh], expectFile: files/other-exit.yaml}
        second-run: {run: [sh, say.sh], expectFile: files/second-run.yaml}
        timeout: {run: [sh, say.sh], expectFile: files/timeout.yaml}
        needs-met: {run: [sh, say.sh], expectFile: files/needs-met.yaml}
        needs-version: {run: [sh, say.sh], expectFile: files/needs-version.yaml}
        needs-extension: {run: [sh, say.sh], expectFile: files/needs-extension.yaml}
        needs-svm: {run: [sh, say.sh], expectFile: files/needs-svm.yaml}
        skip-here: {run: [sh, say.sh], expectFile: files/skip-here.yaml}
        skip-elsewhere: {run: [sh, say.sh], expectFile: files/skip-elsewhere.yaml}
        xfail-here: {run: [sh, say.sh], expectFile: files/xfail-here.yaml}
        xfail-elsewhere: {run: [sh, say.sh], expectFile: files/xfail-elsewhere.yaml}
        xfail-passes: {run: [sh, say.sh], expectFile: files/xfail-passes.yaml}
        no-device: {run: [sh, say.sh], expectFile: files/no-device.yaml}
