package pack.stages.opencl.format;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import pack.api.PackException;
import pack.api.TestResult.Status;
import pack.stages.opencl.process.Limits;

/** Reads the XML in which most test harnesses can write their results. */
public final class JunitXml {
  /** Of one element's text. A report keeps less than this. */
  private static final int MOST_KEPT = 100_000;

  private final XMLStreamReader xml;

  private JunitXml(XMLStreamReader xml) {
    this.xml = xml;
  }

  /**
   * Its tests, each named {@code classname.name}. Two may have one name.
   *
   * @throws PackException if the file is missing, is past a limit or is not whole
   */
  public static List<Reported> read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new PackException("it wrote no results file");
    }
    if (Files.size(file) == 0) {
      throw new PackException("its results file is empty");
    }
    Limits.checkSize(file, "its results file");
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // With no DTD these limits could only count "&lt;" and its like, of which there may be many.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      return new JunitXml(factory.createXMLStreamReader(in)).tests();
    } catch (XMLStreamException e) {
      String said = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
      throw new PackException("its results file is cut short, or is not XML: " + said, e);
    }
  }

  private List<Reported> tests() throws XMLStreamException {
    var tests = new ArrayList<Reported>();
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("testcase")) {
        tests.add(test());
        Limits.checkCount(tests.size());
      }
    }
    return tests;
  }

  private Reported test() throws XMLStreamException {
    String group = attribute("classname");
    String own = attribute("name");
    String name = group.isEmpty() || group.equals(own) ? own : group + "." + own;
    long ms = milliseconds(attribute("time"));
    Status status =
        switch (attribute("status")) {
          case "notrun", "disabled", "skipped" -> Status.SKIPPED;
          case "fail", "failed" -> Status.FAILED;
          default -> Status.PASSED;
        };
    String reason = status == Status.SKIPPED ? Reported.DISABLED : "";
    var output = new StringBuilder();
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        String element = xml.getLocalName();
        String message = attribute("message");
        String text = text().strip();
        boolean fails = element.equals("failure") || element.equals("error");
        if ((fails || element.equals("skipped")) && (status != Status.FAILED || reason.isEmpty())) {
          status = fails || status == Status.FAILED ? Status.FAILED : Status.SKIPPED;
          reason = message.isBlank() ? text : message;
        }
        if ((fails || element.startsWith("system-")) && !text.isEmpty()) {
          output.append(text).append('\n');
        }
      }
    }
    return new Reported(name, status, reason, output.toString(), ms);
  }

  /** The text of the element that has just started, up to its end. */
  private String text() throws XMLStreamException {
    var text = new StringBuilder();
    int depth = 1;
    while (depth > 0) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        depth++;
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
      } else if (event == XMLStreamConstants.CHARACTERS) {
        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        if (text.length() > 2 * MOST_KEPT) {
          text.delete(MOST_KEPT / 2, text.length() - MOST_KEPT / 2);
        }
      }
    }
    return text.toString();
  }

  private String attribute(String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  private static long milliseconds(String seconds) {
    try {
      return seconds.isEmpty() ? 0 : Math.max(0, Math.round(Double.parseDouble(seconds) * 1000));
    } catch (NumberFormatException _) {
      return 0;
    }
  }
}
