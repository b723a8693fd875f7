package pack.stages.git.remote;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryCache;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.util.FS;
import pack.api.PackException;
import pack.stages.git.repo.Id;

/** A git URL, split from any login in it, so that neither JGit nor a message ever has both. */
record Address(URIish uri, Optional<Login> login) {
  private static final Pattern WITH_LOGIN = Pattern.compile("(?is)(https?://)([^/]*)@(.*)");
  private static final Pattern HTTP =
      Pattern.compile("(?is)https?://([^/:]+|\\[[^/]+])(:\\d+)?(/.*)?");
  private static final Set<String> SCHEMES = Set.of("file", "git", "http", "https", "ssh");

  /** A user name and a password. */
  record Login(String user, String password) {
    /** From {@code user:password} in a URL. */
    static Login decode(String encoded) {
      String[] parts = encoded.split(":", 2);
      return new Login(unescape(parts[0]), parts.length > 1 ? unescape(parts[1]) : "");
    }

    private static String unescape(String text) {
      return URLDecoder.decode(
          text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"),
          StandardCharsets.UTF_8);
    }

    @Override
    public String toString() {
      return "***";
    }
  }

  /** Parses a URL, an scp-like address, or a path, which may be relative to {@code base}. */
  static Address parse(String url, Path base) {
    if (isPath(url)) {
      return new Address(
          new URIish().setPath(base.resolve(url).normalize().toString()), Optional.empty());
    }
    Matcher withLogin = WITH_LOGIN.matcher(url);
    Optional<Login> login =
        withLogin.matches() ? Optional.of(Login.decode(withLogin.group(2))) : Optional.empty();
    String bare = login.isPresent() ? withLogin.group(1) + withLogin.group(3) : url;
    if (bare.matches("(?is)https?:.*") && !HTTP.matcher(bare).matches()) {
      throw refusal(url, "is malformed. In a password, write / as %2F.");
    }
    try {
      var uri = new URIish(bare);
      if ((uri.getScheme() != null && !SCHEMES.contains(uri.getScheme()))
          || url.matches("(?s)\\w+::.*")) {
        throw refusal(
            url, "is of a kind that pack cannot fetch. Use https, http, ssh, git or a path.");
      }
      if (Stream.of(uri.getUser(), uri.getHost(), uri.getPath())
          .anyMatch(part -> part != null && part.startsWith("-"))) {
        throw refusal(url, "has a part that starts with a dash, like an option");
      }
      return new Address(uri.setPass(null), login);
    } catch (URISyntaxException e) {
      throw refusal(url, "is malformed");
    }
  }

  /** A colon makes a URL, unless it is that of a drive, as in {@code C:\work}. */
  static boolean isPath(String url) {
    return !url.matches("(?s)[^/]+:.*") || new File(url).isAbsolute();
  }

  private static PackException refusal(String url, String why) {
    return new PackException("the URL " + url.replaceAll("(?s)://.*@", "://***@") + " " + why);
  }

  /** JGit serves a repository on this machine itself, and prints a stack trace when it says no. */
  boolean isKnownToLack(List<Id> commits) throws IOException {
    File gitDir =
        uri.isRemote()
            ? null
            : RepositoryCache.FileKey.resolve(new File(uri.getPath()), FS.DETECTED);
    if (gitDir == null) {
      return false;
    }
    try (Repository repository = FileRepositoryBuilder.create(gitDir)) {
      for (Id commit : commits) {
        if (!repository.getObjectDatabase().has(commit.object())) {
          return true;
        }
      }
      return false;
    }
  }

  boolean isHttp() {
    return "http".equals(uri.getScheme()) || "https".equals(uri.getScheme());
  }

  @Override
  public String toString() {
    return uri.toString();
  }
}
