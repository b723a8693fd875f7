/** The command line: its options, its subcommands and its exit codes. */
@NullMarked
package pack.app.cli;

import org.jspecify.annotations.NullMarked;
