#include "ui/features/editor_main.h"

int main(int argc, char** argv)
{
    return cw::editorMain(argc, argv);
}
