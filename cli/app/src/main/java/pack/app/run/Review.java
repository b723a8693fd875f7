package pack.app.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import pack.api.Outcome;
import pack.api.Stage;
import pack.app.disk.Troubles;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;
import pack.app.plan.Graph;
import pack.app.plugin.StageType;
import pack.app.report.console.Console;
import pack.app.report.data.Report;
import pack.app.state.Lines;

/** Lets a stage type judge its instances together, once they have all succeeded. */
record Review(Stage<?> stage, List<Job> members) {
  /** One for each type among these jobs that has something to judge. */
  static List<Review> of(List<Job> jobs) {
    var byType = new LinkedHashMap<String, List<Job>>();
    for (Job job : jobs) {
      byType.computeIfAbsent(job.node().unit().stage().type(), _ -> new ArrayList<>()).add(job);
    }
    var reviews = new ArrayList<Review>();
    for (List<Job> members : byType.values()) {
      StageType type = members.getFirst().node().stage().type();
      if (type.reviews()) {
        reviews.add(new Review(type.stage(), members));
      }
    }
    return reviews;
  }

  /** Such a type has to know of all its instances, and a kept graph has planned none of them. */
  void planAll(Graph graph) {
    for (StageDef each : graph.stages()) {
      if (each.type().stage().equals(stage)) {
        for (Unit<?> unit : each.units()) {
          var _ = unit.steps();
        }
      }
    }
  }

  /** A failure is put down to the last of them. */
  Verdict perform(Console console) {
    if (members.stream().allMatch(job -> job.verdict().succeeded())) {
      try {
        review(stage);
      } catch (RuntimeException e) {
        Job last = members.getLast();
        Verdict was = last.verdict();
        Verdict failed = Verdict.failed(was.why(), Troubles.describe(e), last.newLog(console));
        Outcome outcome =
            failed
                .outcome()
                .withTests(was.outcome().tests())
                .withPlatforms(was.outcome().platforms());
        last.append(failed.lines());
        last.conclude(new Verdict(failed.status(), was.why(), outcome, was.lines()));
        return failed;
      }
    }
    return new Verdict(Report.Status.UP_TO_DATE, "", Outcome.success(), Lines.NONE);
  }

  private <S extends Record> void review(Stage<S> type) {
    var instances = new LinkedHashMap<String, Stage.Finished<S>>();
    for (Job job : members) {
      Unit<?> unit = job.node().unit();
      instances
          .computeIfAbsent(
              unit.instance().label(),
              _ ->
                  new Stage.Finished<>(
                      type.settings().cast(unit.settings()), unit.instance(), new ArrayList<>()))
          .tests()
          .addAll(job.tests());
    }
    type.review(List.copyOf(instances.values()));
  }
}
