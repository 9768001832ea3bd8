/* What Visual C++ 6 and Borland C++ call <iostream>. Their names are in no namespace. */
#include <iostream>
using namespace std;
