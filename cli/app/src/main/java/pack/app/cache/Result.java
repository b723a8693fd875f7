package pack.app.cache;

import java.util.List;
import java.util.SortedMap;
import pack.api.TestResult;

/**
 * What a task gave besides its outputs.
 *
 * @param lines its log
 * @param reads the files that its depfile listed, each with the hash that it had
 */
public record Result(String lines, List<TestResult> tests, SortedMap<String, String> reads) {}
