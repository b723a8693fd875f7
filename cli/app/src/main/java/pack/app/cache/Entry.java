package pack.app.cache;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One success of a task.
 *
 * @param outputs by the names under which they are declared
 * @param earlier the other lists of files that depfiles gave under the same key, newest first
 * @param shareable whether it may leave the workspace that made it
 */
record Entry(
    SortedMap<String, Item> outputs, Result result, List<List<String>> earlier, boolean shareable) {
  private static final int MOST_LISTS = 8;

  /** The files and links, by their paths. */
  SortedMap<String, Item> leaves() {
    var leaves = new TreeMap<String, Item>();
    for (var output : outputs.entrySet()) {
      output.getValue().addLeaves(output.getKey(), leaves);
    }
    return leaves;
  }

  /** Each distinct content. */
  Collection<Blob> blobs() {
    var blobs = new LinkedHashMap<String, Blob>();
    for (Item leaf : leaves().values()) {
      if (leaf instanceof Item.File file) {
        blobs.put(file.blob().hash(), file.blob());
      }
    }
    return blobs.values();
  }

  /** Every list of files that this entry knows of, its own first. */
  List<List<String>> lists() {
    var lists = new ArrayList<List<String>>();
    lists.add(List.copyOf(result.reads().keySet()));
    lists.addAll(earlier);
    return lists;
  }

  /** This entry in the place of another, whose lists must not be forgotten. */
  Entry after(Entry replaced) {
    List<List<String>> lists = replaced.lists();
    lists.remove(List.copyOf(result.reads().keySet()));
    return new Entry(
        outputs, result, lists.subList(0, Math.min(lists.size(), MOST_LISTS - 1)), shareable);
  }
}
