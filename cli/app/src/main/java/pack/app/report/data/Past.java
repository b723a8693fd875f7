package pack.app.report.data;

import java.util.Map;
import pack.api.TestResult;

/** How some tests ended in an earlier run. Those that it did not have are absent. */
public record Past(String started, Map<Report.Identity, TestResult.Status> statuses) {}
