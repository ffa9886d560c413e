// The methods that Java 21 has and this library lacks, in some or all of their forms. For the classes that are listed
// here, any other call that finds no method does not compile. A form that takes a float does not count, since a float
// is refused before. A class also lacks what its supertypes lack.

const lists: Record<string, string> = {
  Object: "notify notifyAll wait",
  Math: `IEEEremainder absExact acos asin atan atan2 cbrt ceilDiv ceilDivExact ceilMod clamp copySign cos cosh
    decrementExact divideExact exp expm1 floorDivExact fma getExponent hypot incrementExact log log10 log1p
    multiplyExact multiplyFull multiplyHigh negateExact nextAfter nextDown nextUp random rint scalb signum sin sinh
    subtractExact tan tanh toDegrees toRadians ulp unsignedMultiplyHigh`,
  Arrays: `binarySearch compare compareUnsigned deepEquals deepHashCode deepToString equals hashCode mismatch
    parallelPrefix parallelSetAll parallelSort setAll spliterator stream`,
  Integer: `byteValue compareUnsigned compress decode describeConstable divideUnsigned doubleValue expand floatValue
    getInteger hashCode highestOneBit lowestOneBit numberOfLeadingZeros numberOfTrailingZeros parseInt parseUnsignedInt
    remainderUnsigned resolveConstantDesc reverse reverseBytes rotateLeft rotateRight shortValue toBinaryString
    toHexString toOctalString toString toUnsignedLong toUnsignedString valueOf`,
  PrintStream: "append charset checkError close flush format nullOutputStream print printf println write writeBytes",
  Collection: "containsAll parallelStream removeAll retainAll spliterator stream toArray",
  List: "addAll copyOf listIterator replaceAll reversed subList",
  ArrayList: "clone ensureCapacity trimToSize",
  Queue: "",
  Deque: "descendingIterator removeFirstOccurrence removeLastOccurrence reversed",
  ArrayDeque: "clone",
  LinkedList: "clone",
  Stack: `addElement capacity clone copyInto elementAt elements ensureCapacity firstElement indexOf insertElementAt
    lastElement lastIndexOf removeAllElements removeElement removeElementAt search setElementAt setSize trimToSize`,
  PriorityQueue: "comparator",
  Set: "copyOf of",
  HashSet: "clone newHashSet",
  Map: "compute computeIfPresent copyOf entry of ofEntries putAll remove replace replaceAll",
  HashMap: "clone newHashMap",
};

export const lacking = new Map(Object.entries(lists).map(([owner, names]) => [owner, names.split(/\s+/)]));
