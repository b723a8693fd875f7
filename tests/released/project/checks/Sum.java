void main() {
  IO.println(toy.Toy.add(1, 2));
}
