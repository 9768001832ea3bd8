#include <iostream>
using namespace std;

int main() {
    int greatest = 0, s = 0, x;
    while (cin >> x) {
        if (greatest > x)
            s += x;
        else
            greatest = x;
    }
    cout << s << endl;
}
