#include <iostream>
using namespace std;

int first, goal;

bool loses(int a, int b, int turns);

bool wins(int a, int b, int turns) {
    return a + b < goal && turns > 0 &&
           (loses(a + 1, b, turns - 1) || loses(a, b + 1, turns - 1) ||
            loses(2 * a, b, turns - 1) || loses(a, 2 * b, turns - 1));
}

bool loses(int a, int b, int turns) {
    return a + b >= goal ||
           (wins(a + 1, b, turns) && wins(a, b + 1, turns) &&
            wins(2 * a, b, turns) && wins(a, 2 * b, turns));
}

int main() {
    cin >> first >> goal;
    int unlucky = 0, least = 0, greatest = 0, third = 0;
    for (int s = goal - first - 1; s >= 1; s--) {
        if (wins(first + 1, s, 1) || wins(first, s + 1, 1) ||
            wins(2 * first, s, 1) || wins(first, 2 * s, 1))
            unlucky = s;
        if (wins(first, s, 2) && !wins(first, s, 1)) {
            least = s;
            greatest = max(greatest, s);
        }
        if (loses(first, s, 2) && !loses(first, s, 1))
            third = s;
    }
    if (least < greatest && third > 0)
        cout << unlucky << endl << least << " " << greatest << endl << third << endl;
}
