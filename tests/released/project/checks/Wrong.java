void main() {
  toy.Toy.subtract(1, 2);
}
