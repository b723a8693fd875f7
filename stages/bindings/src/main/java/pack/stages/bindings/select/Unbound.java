package pack.stages.bindings.select;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pack.api.Located;
import pack.api.Log;
import pack.api.PackException;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Flaw;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Model;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;

/** Accounts for each selected command and enumerant that does not reach the bindings. */
public final class Unbound {
  private final Model model;
  private final Map<String, Located<String>> excuses;
  private final Log log;
  private final Map<String, Flaw> flaws = new LinkedHashMap<>();

  /** The names that have a flaw and no definition. */
  private final Set<String> absent;

  public Unbound(Model model, Fixers fixers, Log log) {
    this.model = model;
    this.log = log;
    excuses = fixers.unbound();
    excuses.forEach((name, reason) -> {
      if (reason.value().isBlank()) {
        throw new PackException(reason.place(), "say why " + name + " cannot be bound");
      }
    });
    model.flaws().forEach(flaw -> flaws.putIfAbsent(flaw.name(), flaw));
    absent = new HashSet<>(flaws.keySet());
    model.registries().stream().flatMap(Registry::names).forEach(absent::remove);
  }

  /**
   * The model's registries, with a stand-in for each item that ScrapXML could not read, so that
   * fixers and the selection treat it like any other.
   */
  public List<Registry> registries() {
    var registries = new ArrayList<Registry>();
    for (Registry registry : model.registries()) {
      var commands = new ArrayList<>(registry.commands());
      var enumerants = new ArrayList<>(registry.enumerants());
      for (Flaw flaw : flaws.values()) {
        if (!absent.contains(flaw.name()) || !flaw.registry().equals(registry.name())) {
          continue;
        }
        if (flaw.kind() == Flaw.Kind.ENUMERANT) {
          enumerants.add(new Enumerant(flaw.name(), Enumerant.Kind.INT, "0", "", ""));
        } else {
          commands.add(new Function(flaw.name(), Param.of("", CType.named("void")), List.of()));
        }
      }
      registries.add(registry.withItems(commands, enumerants));
    }
    return registries;
  }

  /**
   * Takes out what cannot be bound, each with a warning or with the module's own reason.
   *
   * @throws PackException if that leaves a registry without commands
   */
  public List<Registry> takeOut(List<Registry> selected, Types types) {
    var registries = new ArrayList<Registry>();
    for (Registry registry : selected) {
      List<Function> commands =
          registry.commands().stream().filter(c -> admits(c.name(), types.obstacle(c))).toList();
      List<Enumerant> enumerants =
          registry.enumerants().stream().filter(e -> admits(e.name(), Optional.empty())).toList();
      if (commands.isEmpty()) {
        throw new PackException(
            ("the registry " + registry.name() + " yields no command that can be bound.")
                + " Check the notes of ScrapXML, and what \"select\" and the fixers leave of it.");
      }
      registries.add(registry.withItems(commands, enumerants));
    }
    return registries;
  }

  /** An item with two definitions that differ is reported, and bound by the first. */
  private boolean admits(String name, Optional<String> obstacle) {
    Optional<Flaw> flaw = Optional.ofNullable(flaws.get(name));
    Optional<String> reason =
        flaw.filter(it -> it.kind() != Flaw.Kind.SIGNATURE).map(Flaw::reason).or(() -> obstacle);
    Located<String> excuse = excuses.get(name);
    if (excuse != null && reason.isPresent()) {
      log.note(name + " is left out: " + excuse.value());
    } else if (excuse != null) {
      log.warning(
          excuse.place().withoutColumn() + ": " + name + " is bound now. Remove this line.");
    } else if (reason.isPresent()) {
      log.warning(
          flaw.map(it -> it.place() + ": ").orElse("")
              + (name + " is left out: " + reason.get() + ". Mend the registry, or name it")
              + " with a reason under \"unbound\" in the module's fixers.yaml.");
    }
    return obstacle.isEmpty() && !absent.contains(name);
  }
}
