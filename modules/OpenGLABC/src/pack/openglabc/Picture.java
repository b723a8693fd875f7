package pack.openglabc;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** The pixels that were read from a {@link Canvas}. It is immutable, and outlives the context. */
public final class Picture {
  private final int width;
  private final int height;
  private final int[] bottomUp;

  Picture(int width, int height, int[] bottomUp) {
    this.width = width;
    this.height = height;
    this.bottomUp = bottomUp;
  }

  /** {@return the width in pixels} */
  public int width() {
    return width;
  }

  /** {@return the height in pixels} */
  public int height() {
    return height;
  }

  /**
   * Gets one pixel.
   *
   * @param x counted from the left
   * @param y counted from the top, as in an image file and unlike in OpenGL
   * @return the colour as {@code 0xAARRGGBB}
   */
  public int argb(int x, int y) {
    int row = height - 1 - Objects.checkIndex(y, height);
    return bottomUp[row * width + Objects.checkIndex(x, width)];
  }

  /** {@return a copy for AWT and Swing} */
  public BufferedImage toImage() {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < height; y++) {
      image.setRGB(0, y, width, 1, bottomUp, (height - 1 - y) * width, width);
    }
    return image;
  }

  /**
   * Writes a PNG file, with its alpha channel.
   *
   * @param file replaced if it exists; its folder is made if it does not
   * @throws IOException if it cannot be written
   */
  public void savePng(Path file) throws IOException {
    var png = new ByteArrayOutputStream();
    ImageIO.write(toImage(), "png", png);
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.write(file, png.toByteArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Picture that
        && width == that.width
        && Arrays.equals(bottomUp, that.bottomUp);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(bottomUp) + width;
  }

  @Override
  public String toString() {
    return "Picture " + width + "x" + height;
  }
}
