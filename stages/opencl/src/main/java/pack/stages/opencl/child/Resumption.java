package pack.stages.opencl.child;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;

/**
 * Lets a parameterized or dynamic test go on after a crash. Its invocations cannot be selected in
 * advance, so a fresh JVM passes over those that have a result.
 */
public final class Resumption implements ExecutionCondition, InvocationInterceptor {
  static final String DONE = "pack.done";

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return isDone(context)
        ? ConditionEvaluationResult.disabled("ran in an earlier JVM")
        : ConditionEvaluationResult.enabled("has not run");
  }

  @Override
  public void interceptDynamicTest(
      Invocation<@Nullable Void> invocation,
      DynamicTestInvocationContext test,
      ExtensionContext context)
      throws Throwable {
    if (isDone(context)) {
      invocation.skip();
    } else {
      invocation.proceed();
    }
  }

  private static boolean isDone(ExtensionContext context) {
    return context
        .getConfigurationParameter(DONE)
        .orElse("")
        .lines()
        .anyMatch(context.getUniqueId()::equals);
  }
}
