package pack.app.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import pack.api.PackException;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.outputs.Custody;
import pack.app.plan.Node;
import pack.app.plan.Plan;
import pack.app.plan.Stencil;
import pack.app.plan.Writers;

/**
 * Finds the writers of a task's inputs that the graph could not know of: those behind a link, those
 * that a depfile shows, and, for a fanout's task, those outside the fanout.
 */
final class Precedence {
  /** What follows from the writers that were found. */
  enum Finding {
    /** They had all succeeded before the task's turn began. */
    CLEAR,
    /** The task has been made to wait for one, and must be handed back. */
    WAIT,
    /** One cannot be waited for, but the task may no longer read its output. */
    DOUBT
  }

  /** How sure it is that the task reads what its inputs name. */
  private enum Evidence {
    DECLARED,
    /** The task has just said so. */
    REPORTED,
    /** It said so on its last run. */
    REMEMBERED
  }

  private record Lead(Job writer, String file, boolean guess, boolean implicit) {}

  private final Plan plan;
  private final Custody custody;
  private final BiFunction<Job, Job, Scheduler.Wait> await;

  Precedence(Plan plan, Custody custody, BiFunction<Job, Job, Scheduler.Wait> await) {
    this.plan = plan;
    this.custody = custody;
    this.await = await;
  }

  /**
   * Judges the declared inputs.
   *
   * @throws PackException if a writer cannot be waited for
   */
  Finding of(Job job, Inputs inputs) {
    if (job.isTop() && inputs.detours().isEmpty()) {
      return Finding.CLEAR;
    }
    return judge(
        job, leads(job, job.node().readings(), inputs.detours(), false), Evidence.DECLARED);
  }

  /** Likewise the files that it has reported, just now or on its last run. */
  Finding of(Job job, Learnt learnt, boolean justNow) {
    if (learnt.keys().isEmpty()) {
      return Finding.CLEAR;
    }
    return judge(
        job,
        leads(job, learnt.readings(), learnt.detours(), true),
        justNow ? Evidence.REPORTED : Evidence.REMEMBERED);
  }

  /** Whether a file is a source, or the output of a task that this one is declared to wait for. */
  boolean mayRead(Job job, String real) {
    for (Job level = job; level != null; level = level.parent()) {
      var leads = new ArrayList<Lead>();
      add(job, level, Reading.file(real), new Glob(real, List.of()), leads);
      for (Lead lead : leads) {
        boolean unproven = lead.guess && !custody.isWrittenBy(lead.writer.node(), real);
        if (!unproven && !level.node().waitsFor(lead.writer.node())) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether any task of this run has the file as an output. */
  boolean isOutput(Job job, String real) {
    return !leads(job, List.of(Reading.file(real)), List.of(), true).isEmpty();
  }

  /** {@code unlinked} says that the task's own siblings have not been searched for these either. */
  private List<Lead> leads(
      Job job, List<Reading> readings, List<Listing.Detour> detours, boolean unlinked) {
    var leads = new ArrayList<Lead>(0);
    for (Job level = job; level != null; level = level.parent()) {
      for (Listing.Detour detour : detours) {
        add(job, level, detour.reading(), detour.glob(), leads);
      }
      for (Reading reading : unlinked || !level.equals(job) ? readings : List.<Reading>of()) {
        for (Glob glob : reading.globs()) {
          add(job, level, reading, glob, leads);
        }
      }
    }
    return leads;
  }

  /** Adds the siblings of {@code level} that write what the glob matches. */
  private static void add(Job job, Job level, Reading reading, Glob glob, List<Lead> leads) {
    Siblings siblings = level.siblings();
    for (Writers.Claim claim : siblings.writers().of(glob, reading)) {
      if (!claim.node().equals(level.node())) {
        String file =
            glob.isLiteral() && Layout.within(glob.base(), claim.key()) ? glob.base() : claim.key();
        job.mayRead(level, claim.node());
        leads.add(new Lead(siblings.job(claim.node()), file, false, reading.isImplicit()));
      }
    }
    for (Stencil stencil : siblings.writers().stencils()) {
      boolean may = reading.isImplicit() ? stencil.matches(glob.base()) : stencil.mayMatch(glob);
      if (!may || siblings.writers().owner(glob.base()).isPresent()) {
        continue;
      }
      job.mayRead(level, stencil.node());
      if (stencil.node().equals(level.node())) {
        continue;
      }
      Job writer = siblings.job(stencil.node());
      Siblings members = writer.members();
      if (members == null || !members.writers().of(glob, reading).isEmpty()) {
        leads.add(new Lead(writer, glob.text(), members == null, reading.isImplicit()));
      }
    }
  }

  private Finding judge(Job job, List<Lead> leads, Evidence evidence) {
    Finding finding = Finding.CLEAR;
    Node top = job.top().node();
    for (Lead lead : leads) {
      Node writer = lead.writer.node();
      if (lead.guess && !custody.isWrittenBy(writer, lead.file) && !lead.writer.isSelected()) {
        continue;
      }
      boolean later;
      if (lead.writer.isSelected()) {
        Scheduler.Wait wait = await.apply(job, lead.writer);
        later = wait == Scheduler.Wait.CYCLE;
        if (!later) {
          job.feedFrom(lead.writer);
          finding = wait == Scheduler.Wait.AGAIN ? Finding.WAIT : finding;
          continue;
        }
      } else if (plan.isLeftOut(writer) || !top.selects(writer) || top.waitsFor(writer)) {
        continue;
      } else {
        later = writer.waitsFor(top);
      }
      if (evidence == Evidence.REMEMBERED) {
        finding = finding == Finding.CLEAR ? Finding.DOUBT : finding;
      } else if (!later) {
        throw new PackException(
            "it reads %s, which %s writes, and that is not part of this run. Add %s to the needs of %s."
                .formatted(
                    lead.file,
                    writer.label(),
                    writer.unit().instance().label(),
                    top.stage().name()));
      } else if (!lead.guess && (evidence == Evidence.REPORTED || !lead.implicit)) {
        throw new PackException(
            "there is a cycle: it reads %s, which %s writes, and that waits for it"
                .formatted(lead.file, writer.label()));
      }
    }
    return finding;
  }
}
