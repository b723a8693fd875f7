package pack.app.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import pack.api.BadSetting;
import pack.api.PackException;

/** Puts exceptions into words. */
public final class Troubles {
  private Troubles() {}

  /** A message for what the user can mend, and a stack trace for anything else. */
  public static String describe(Throwable trouble) {
    return switch (trouble) {
      case PackException _, BadSetting _ -> String.valueOf(trouble.getMessage());
      case InvalidPathException e -> "not a valid path: " + e.getMessage();
      case UncheckedIOException e -> describe(requireNonNull(e.getCause()));
      case AccessDeniedException e ->
          e.getFile() + ": permission denied. Check who owns it and its folder.";
      case NoSuchFileException e -> e.getFile() + ": no such file or folder";
      case NotDirectoryException e -> e.getFile() + ": not a folder";
      case FileAlreadyExistsException e -> e.getFile() + ": a file is in the way. Remove it.";
      case DirectoryNotEmptyException e -> e.getFile() + ": the folder is not empty";
      case IOException e -> {
        String message = e.getMessage() == null ? e.toString() : e.getMessage();
        yield message.contains("No space left")
            ? message + ". Free some space and run pack again."
            : message;
      }
      case OutOfMemoryError _ ->
          "out of memory. Give pack more with PACK_JAVA_OPTS=-Xmx4g, or lower -j.";
      default -> {
        var trace = new StringWriter();
        trouble.printStackTrace(new PrintWriter(trace));
        yield "a bug in pack or in a plugin: " + trace.toString().stripTrailing();
      }
    };
  }
}
