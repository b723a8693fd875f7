package pack.app.cli;

import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code pack completion}: picocli's script, with selections completed from the live pipeline. */
@CommandLine.Command(
    name = "completion",
    description = "Print a completion script for bash or zsh: source <(pack completion)")
final class CompletionCommand implements Subcommand {
  private static final String SELECTIONS =
      """

      # Completes the last name of a selection, from the pipeline that -C and -f point at.
      _pack_with_selections() {
        local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} i name
        local -a where=()
        [[ $word == = ]] && word=
        [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}
        case $before in
          --stages | --skip | why | clean | graph) [[ $word == -* ]] && before= ;;
          *) before= ;;
        esac
        if [[ -z $before ]]; then
          _complete_pack "$@"
          return
        fi
        for ((i = 1; i < COMP_CWORD - 1; i++)); do
          case ${COMP_WORDS[i]} in -C | -f) where+=("${COMP_WORDS[i]}" "${COMP_WORDS[i+1]}") ;; esac
        done
        local last=${word##*[+,]}
        COMPREPLY=()
        while IFS= read -r name; do
          # Instances are offered only once their bracket has been typed.
          [[ $name == *\\[* && $last != *\\[* ]] && continue
          [[ $name == "${last//\\\\/}"* ]] && COMPREPLY+=("${word%"$last"}$(printf %q "$name")")
        done < <("${COMP_WORDS[0]}" list --names "${where[@]}" 2>/dev/null)
      }
      complete -F _pack_with_selections -o default pack ./pack
      """;

  private final CommandSpec root;

  @CommandLine.Parameters(
      arity = "0..1",
      paramLabel = "SHELL",
      description = "bash or zsh; one script serves both.")
  String shell = "bash";

  CompletionCommand(CommandSpec root) {
    this.root = root;
  }

  @Override
  public int run(Workspace workspace) {
    if (!shell.equals("bash") && !shell.equals("zsh")) {
      throw new PackException("there is completion for bash and zsh, not for " + shell);
    }
    workspace.out().print(AutoComplete.bash("pack", root.commandLine()) + SELECTIONS);
    return Cli.OK;
  }
}
