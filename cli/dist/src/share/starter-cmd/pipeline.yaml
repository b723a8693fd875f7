# Run `pack`, then run it again: only what is stale runs. `pack why` says what that would be.
# For completion in an editor: pack schema > pipeline.schema.json, and put this line first:
#   # yaml-language-server: $schema=pipeline.schema.json
version: 1

vars:
  greeting: Hello # pack --var greeting=Hi

stages:
  Greet:
    description: Write a greeting for each name
    type: exec
    each: [world, pack]
    with:
      run: echo !greeting!, !each!> out\!each!.txt # a line for cmd
      inputs: [pipeline.yaml]
      outputs: ["out/${each}.txt"]

  Gather:
    description: Runs after Greet, because it reads what Greet writes
    type: exec
    with:
      run: type out\world.txt out\pack.txt > out\greetings
      inputs: [out/*.txt]
      outputs: [out/greetings]
