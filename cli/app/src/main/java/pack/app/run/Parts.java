package pack.app.run;

import pack.app.disk.Disk;
import pack.app.outputs.Custody;
import pack.app.report.console.Console;
import pack.app.state.Store;

/** The parts of one run that its tasks and fanouts work with. */
record Parts(
    Disk disk,
    Store store,
    Custody custody,
    Facts facts,
    Intake intake,
    Precedence precedence,
    Attempts attempts,
    Caches caches,
    Console console,
    Manner manner) {}
