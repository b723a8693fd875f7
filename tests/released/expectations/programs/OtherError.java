void main() {
  missing();
}
