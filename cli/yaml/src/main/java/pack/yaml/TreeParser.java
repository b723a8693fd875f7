package pack.yaml;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Shows a {@link Tree} to databind as tokens, and knows which node each token came from. */
final class TreeParser extends JsonParserDelegate {
  private final List<Tree> origins;
  private final UnaryOperator<String> substitute;
  private int position = -1;

  private TreeParser(JsonParser tokens, List<Tree> origins, UnaryOperator<String> substitute) {
    super(tokens);
    this.origins = origins;
    this.substitute = substitute;
  }

  static TreeParser of(Tree tree, UnaryOperator<String> substitute) throws IOException {
    var origins = new ArrayList<Tree>();
    try (var tokens = new TokenBuffer(null, false)) {
      write(tree, tokens, origins);
      return new TreeParser(tokens.asParser(), origins, substitute);
    }
  }

  private static void write(Tree tree, TokenBuffer tokens, List<Tree> origins) throws IOException {
    origins.add(tree);
    switch (tree) {
      case Tree.Text text -> tokens.writeString(text.text());
      case Tree.Empty _ -> tokens.writeNull();
      case Tree.Items list -> {
        tokens.writeStartArray();
        for (Tree item : list.items()) {
          write(item, tokens, origins);
        }
        tokens.writeEndArray();
        origins.add(tree);
      }
      case Tree.Entries mapping -> {
        tokens.writeStartObject();
        for (var entry : mapping.entries().entrySet()) {
          tokens.writeFieldName(entry.getKey());
          origins.add(new Tree.Text(entry.getKey(), entry.getValue().key()));
          write(entry.getValue().value(), tokens, origins);
        }
        tokens.writeEndObject();
        origins.add(tree);
      }
    }
  }

  /** The node of the current token. */
  Tree node() {
    return origins.get(Math.clamp(position, 0, origins.size() - 1));
  }

  @Override
  public JsonToken nextToken() throws IOException {
    position++;
    return delegate.nextToken();
  }

  @Override
  public JsonParser skipChildren() throws IOException {
    int open = currentToken().isStructStart() ? 1 : 0;
    while (open > 0) {
      JsonToken token = nextToken();
      open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
    return this;
  }

  @Override
  public String getText() throws IOException {
    String text = delegate.getText();
    try {
      return hasToken(JsonToken.VALUE_STRING) ? substitute.apply(text) : text;
    } catch (IllegalArgumentException e) {
      throw new Mismatch(node().place(), String.valueOf(e.getMessage()));
    }
  }
}
