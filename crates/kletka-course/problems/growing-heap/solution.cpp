#include <iostream>
using namespace std;

int add, goal;

bool loses(int s, int turns);

bool wins(int s, int turns) {
    return s < goal && turns > 0 &&
           (loses(s + 1, turns - 1) || loses(s + add, turns - 1) || loses(2 * s, turns - 1));
}

bool loses(int s, int turns) {
    return s >= goal || (wins(s + 1, turns) && wins(s + add, turns) && wins(2 * s, turns));
}

int main() {
    cin >> add >> goal;
    int first = 0, least = 0, greatest = 0, third = 0;
    for (int s = goal - 1; s >= 1; s--) {
        if (loses(s, 1)) {
            first = s;
        } else if (loses(s, 2)) {
            third = s;
        } else if (wins(s, 2) && !wins(s, 1)) {
            least = s;
            greatest = max(greatest, s);
        }
    }
    cout << first << endl << least << " " << greatest << endl << third << endl;
}
