import pack.dummy.DUM;

void main() {
  IO.println(DUM.DUM_PRIVATE_MAGIC);
}
