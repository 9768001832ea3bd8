#include <iostream>
using namespace std;

int main() {
    int p, q;
    cin >> p >> q;
    for (int run = 1; run <= 9; run++) {
        int s, t;
        cin >> s >> t;
        if (s > p || t <= q)
            cout << run << " ";
    }
}
