#include <trefoil/app.h>

int main(int argc, char **argv) {
    return tf_main(argc, argv, NULL);
}
