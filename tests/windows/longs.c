/* The library of longs.xml. */
struct lng_pair { char tag; long first; unsigned long second; };
struct lng_nest { long many[3]; struct lng_pair pair; void *pointer; long last; };
union lng_either { long number; short small; };

long lngNegate(long value) { return -value; }
unsigned long lngFlip(unsigned long value) { return ~value; }
long lngVisit(long (*visitor)(long, unsigned long)) { return visitor(-2, 4000000000UL) - 1; }

void lngAdvance(struct lng_nest *nest) {
  nest->pair.second = nest->pair.first;
  nest->last = nest->pair.first - 1;
}
