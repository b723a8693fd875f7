# A project that uses the released keys of the pipeline file and of expectation files.
version: 1
vars: {word: hello, registry: subreps/spec/toy.xml, version: "1.0", previous: ""}
modules:
  Toy: {libraries: [jspecify]}
stages:
  Greet: &greet
    description: Write a word
    type: exec
    timeout: 1m
    retries: 1
    each: [one, two]
    with:
      run: echo "$word $each$END" > "../out/$each.txt"
      dir: checks
      env: {END: "!"}
      watchEnv: [TOY_FLAVOUR]
      inputs: ["checks/*.{yaml,java}", "src/**"]
      outputs: ["out/${each}.txt"]
  Never:
    <<: *greet
    default: no
    after: Greet[one]
    each: {alone: {run: [echo, "$${word}"], outputs: []}}
  ScrapXML:
    type: khronos-xml
    each: {Toy: {registries: ["${registry}"]}}
  Sources:
    type: exec
    with: {run: cp -R src/toy out/src/Toy, inputs: src, outputs: out/src/Toy/}
  Compile: {type: javac, needs: Sources, each: modules}
  Test:
    type: opencl-test
    needs: [Compile, Greet]
    each: modules
    with:
      device: false
      timeout: 60s
      programs: checks
      commands:
        list: ["true"]
        line: {run: cat out/one.txt, inputs: out/one.txt, expect: {stdout: "hello *!"}}
        runs: {run: [sh, -c, 'echo "$0 *"; echo no >&2; exit "$1"'], expectFile: checks/runs.yaml}
        expected: {run: "false", expect: {xfail: {"*": it is false}}}
        skipped: {run: "false", expect: {skip: {"*": not here}}}
  Reference: {type: site, default: false, needs: Compile, with: {title: Toy}}
  Release:
    type: release
    default: false
    needs: [ScrapXML, Test, Reference]
    with: {name: toy, group: example, version: "${version}", previous: "${previous}", license: MIT}
