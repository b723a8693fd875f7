<registry>
  <commands>
    <command><proto>int <name>toyAdd</name></proto></command>
    <command><proto>int <name>toyOld</name></proto></command>
  </commands>
  <feature api="toy" name="TOY_1" number="1.0">
    <require><command name="toyAdd"/><command name="toyOld"/></require>
  </feature>
</registry>
