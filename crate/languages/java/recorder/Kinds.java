package guseuljava.recorder;

/** The kinds of thing that a line may change, as bits. Only those are compared after it. */
public final class Kinds {
  public static final int ARRAYS = 1;
  public static final int OBJECTS = 2;
  public static final int COLLECTIONS = 4;
  public static final int ALL = ARRAYS | OBJECTS | COLLECTIONS;
}
