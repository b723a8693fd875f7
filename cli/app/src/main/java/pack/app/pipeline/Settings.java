package pack.app.pipeline;

import java.util.Map;
import java.util.SortedMap;
import pack.api.Place;
import pack.app.state.Digest;

/**
 * The settings of one instance, bound to its type's record.
 *
 * @param keys for each setting that is written, a hash that differs whenever its value does
 * @param places where each of those stands
 */
public record Settings(Record value, SortedMap<String, Digest> keys, Map<String, Place> places) {}
