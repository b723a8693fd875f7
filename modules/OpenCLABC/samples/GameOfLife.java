import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.NDRange;

/** Runs a glider gun in Conway's Game of Life, and draws its cells with their fading trails. */
public class GameOfLife {
  static final int WIDTH = 48;
  static final int HEIGHT = 32;
  static final int GENERATIONS = 90;
  static final int PIXELS = 12;
  static final int ALIVE = 127;

  static final String GUN =
      """
      ........................#...........
      ......................#.#...........
      ............##......##............##
      ...........#...#....##............##
      ##........#.....#...##..............
      ##........#...#.##....#.#...........
      ..........#.....#.......#...........
      ...........#...#....................
      ............##......................
      """;

  /** A cell is ALIVE, or a number that sinks to 0 after its death. The edge stays dead. */
  static final String SOURCE =
      """
      kernel void evolve(global const char* old, global char* next, int width) {
        int at = get_global_id(1) * width + get_global_id(0);
        int up = at - width, down = at + width;
        int around = (old[up - 1] == ALIVE) + (old[up] == ALIVE) + (old[up + 1] == ALIVE)
            + (old[at - 1] == ALIVE) + (old[at + 1] == ALIVE)
            + (old[down - 1] == ALIVE) + (old[down] == ALIVE) + (old[down + 1] == ALIVE);
        bool lives = around == 3 || (around == 2 && old[at] == ALIVE);
        next[at] = lives ? ALIVE : old[at] == ALIVE ? 48 : max(0, old[at] - 2);
      }
      """;

  void main() throws IOException {
    byte[] cells;
    try (CLContext context = CLContext.create()) {
      // region queue
      CLKernel evolve = CLProgram.build(context, SOURCE, "-D ALIVE=" + ALIVE).kernel("evolve");
      CLArray<byte[]> front = CLArray.of(context, start());
      CLArray<byte[]> back = CLArray.of(context, new byte[WIDTH * HEIGHT]);
      NDRange inside = NDRange.of(WIDTH - 2, HEIGHT - 2).from(1, 1);

      CLQueue<?> twoGenerations =
          evolve.launch(inside, front, back, WIDTH).then(evolve.launch(inside, back, front, WIDTH));
      cells = twoGenerations.repeat(GENERATIONS / 2).then(front.read()).invoke();
      // endregion
    }
    // The gun has 36 cells, and every 30 generations it adds a glider of 5.
    IO.println(IntStream.range(0, cells.length).filter(i -> cells[i] == ALIVE).count() + " cells");

    Path file = Path.of(System.getenv().getOrDefault("PACK_SCRATCH", "."), "life.png");
    ImageIO.write(draw(cells), "png", file.toFile());
    IO.println("Wrote " + file);
  }

  static byte[] start() {
    var cells = new byte[WIDTH * HEIGHT];
    List<String> rows = GUN.lines().toList();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        cells[(y + 2) * WIDTH + x + 3] = (byte) (rows.get(y).charAt(x) == '#' ? ALIVE : 0);
      }
    }
    return cells;
  }

  static BufferedImage draw(byte[] cells) {
    var image = new BufferedImage(WIDTH * PIXELS, HEIGHT * PIXELS, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int cell = cells[y / PIXELS * WIDTH + x / PIXELS];
        int color = cell == ALIVE ? 0xFFE08A : 0x161C2A + cell * 0x000203;
        image.setRGB(x, y, x % PIXELS == 0 || y % PIXELS == 0 ? 0x0E121C : color);
      }
    }
    return image;
  }
}
