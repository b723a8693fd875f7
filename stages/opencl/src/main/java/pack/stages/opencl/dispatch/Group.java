package pack.stages.opencl.dispatch;

import java.util.List;
import pack.stages.opencl.run.Harness;
import pack.stages.opencl.run.Row;

/**
 * Tests of one column that make one task.
 *
 * @param name the start of the task's name
 */
record Group(String name, Shape shape, List<String> tests, Harness harness) {
  /** How a group's tests can be chosen, and how they become rows. */
  enum Shape {
    /** One test, or a sequence of CTest's, which a shard takes whole. */
    SINGLE,
    /** JUnit methods, each of which may give several rows. */
    METHODS,
    /** Some of a suite's tests, whose passes are kept when one of them fails. */
    BATCH,
    /** A suite with no list, whose rows have no names until it has run. */
    WHOLE,
    /** A suite that could not be listed, which every shard reports. */
    UNLISTED
  }

  static Group single(String test, Harness harness) {
    return new Group(test, Shape.SINGLE, List.of(test), harness);
  }

  /** The group of a suite whose one test, {@code prefix*}, stands for all its rows. */
  static Group suite(String prefix, Shape shape, Harness harness) {
    return new Group(prefix + Row.ALL, shape, List.of(prefix + Row.ALL), harness);
  }

  boolean isSuite() {
    return shape == Shape.WHOLE || shape == Shape.UNLISTED;
  }

  /** Whether it may give rows of other names than its tests'. */
  boolean isOpen() {
    return isSuite() || shape == Shape.METHODS;
  }

  /** What the names of a suite's rows begin with. */
  String prefix() {
    return name.substring(0, name.length() - Row.ALL.length());
  }
}
