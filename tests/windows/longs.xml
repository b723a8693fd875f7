<registry>
  <types>
    <type>struct lng_pair { char tag; long first; unsigned long second; };</type>
    <type>struct lng_nest { long many[3]; struct lng_pair pair; void *pointer; long last; };</type>
    <type>union lng_either { long number; short small; };</type>
    <type>typedef long (*lng_visitor)(long first, unsigned long second);</type>
  </types>
  <commands>
    <command><proto>long <name>lngNegate</name></proto><param>long <name>value</name></param></command>
    <command><proto>unsigned long <name>lngFlip</name></proto><param>unsigned long <name>value</name></param></command>
    <command><proto>long <name>lngVisit</name></proto><param>lng_visitor <name>visitor</name></param></command>
    <command><proto>void <name>lngAdvance</name></proto><param>struct lng_nest *<name>nest</name></param></command>
  </commands>
</registry>
