package guseuljava.host;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The user's program, as the compiler hands it to the host. */
public final class Compiled implements Serializable {
  private static final long serialVersionUID = 1;

  public final Map<String, byte[]> classes = new LinkedHashMap<>();
  /** Null unless the program records itself. */
  public String outline;

  public void save(String file) throws IOException {
    try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(file))) {
      out.writeObject(this);
    }
  }

  static Compiled load(String file) throws IOException, ClassNotFoundException {
    try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(file))) {
      return (Compiled) in.readObject();
    }
  }

  /** The program's {@code main} in a new class loader, so with every static field unset; or null. */
  Method freshMain() throws ClassNotFoundException {
    ClassLoader loader =
        new ClassLoader() {
          @Override
          protected Class<?> loadClass(String name, boolean resolves)
              throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) {
              return super.loadClass(name, resolves);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
          }

          @Override
          protected URL findResource(String name) {
            return name.startsWith("META-INF/") ? null : Redirect.resource(name);
          }
        };
    for (String name : likeliestFirst()) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        Class<?>[] parameters = method.getParameterTypes();
        boolean takesArguments = Arrays.equals(parameters, new Class<?>[] {String[].class});
        if (method.getName().equals("main") && (takesArguments || parameters.length == 0)) {
          return method;
        }
      }
    }
    return null;
  }

  /** A judge starts {@code Main} or {@code Solution}, whichever other class has a main too. */
  private List<String> likeliestFirst() {
    List<String> names = new ArrayList<>();
    for (String name : classes.keySet()) {
      String simple = name.substring(name.lastIndexOf('.') + 1);
      names.add(simple.equals("Main") || simple.equals("Solution") ? 0 : names.size(), name);
    }
    return names;
  }
}
