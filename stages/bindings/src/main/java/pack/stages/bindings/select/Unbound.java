package pack.stages.bindings.select;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Located;
import pack.api.Log;
import pack.api.PackException;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Flaw;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Model;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;

/** Accounts for each selected command that does not reach the bindings. */
public final class Unbound {
  private final Model model;
  private final Map<String, Located<String>> excuses;
  private final Map<String, Flaw> flaws = new HashMap<>();
  private final Map<String, Flaw> unread = new LinkedHashMap<>();

  public Unbound(Model model, Fixers fixers) {
    this.model = model;
    excuses = fixers.unbound();
    excuses.forEach((name, reason) -> {
      if (reason.value().isBlank()) {
        throw new PackException(reason.place(), "say why " + name + " cannot be bound");
      }
    });
    model.flaws().forEach(flaw -> flaws.putIfAbsent(flaw.command(), flaw));
    model.flaws().forEach(flaw -> unread.putIfAbsent(flaw.command(), flaw));
    model.registries().forEach(r -> r.commands().forEach(c -> unread.remove(c.name())));
  }

  /**
   * The model's registries, with a stand-in for each command that ScrapXML could not read, so that
   * fixers and the selection treat it like any other.
   */
  public List<Registry> registries() {
    var registries = new ArrayList<Registry>();
    for (Registry registry : model.registries()) {
      var commands = new ArrayList<>(registry.commands());
      for (Flaw flaw : unread.values()) {
        if (flaw.registry().equals(registry.name())) {
          commands.add(new Function(flaw.command(), Param.of("", CType.named("void")), List.of()));
        }
      }
      registries.add(registry.withCommands(commands));
    }
    return registries;
  }

  /**
   * Takes out what cannot be bound, each with a warning or with the module's own reason.
   *
   * @throws PackException if that leaves a registry without commands
   */
  public List<Registry> takeOut(List<Registry> selected, Types types, Log log) {
    var registries = new ArrayList<Registry>();
    for (Registry registry : selected) {
      var bound = new ArrayList<Function>();
      for (Function command : registry.commands()) {
        Optional<String> obstacle =
            Optional.ofNullable(unread.get(command.name()))
                .map(Flaw::reason)
                .or(() -> types.obstacle(command));
        report(command.name(), obstacle, log);
        if (obstacle.isEmpty()) {
          bound.add(command);
        }
      }
      if (bound.isEmpty()) {
        throw new PackException(
            "the registry %s yields no command that can be bound. Check the notes of ScrapXML, and what \"select\" and the fixers leave of it."
                .formatted(registry.name()));
      }
      registries.add(registry.withCommands(bound));
    }
    return registries;
  }

  private void report(String command, Optional<String> obstacle, Log log) {
    Located<String> excuse = excuses.get(command);
    if (excuse != null && obstacle.isPresent()) {
      log.note(command + " is left out: " + excuse.value());
    } else if (excuse != null) {
      log.warning(
          excuse.place().withoutColumn() + ": " + command + " is bound now. Remove this line.");
    } else if (obstacle.isPresent()) {
      Flaw flaw = flaws.get(command);
      log.warning(
          "%s%s is left out: %s. Mend the registry, or name the command with a reason under \"unbound\" in the module's fixers.yaml."
              .formatted(flaw == null ? "" : flaw.place() + ": ", command, obstacle.get()));
    }
  }
}
