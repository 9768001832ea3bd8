#include <iostream>
#include <string>
using namespace std;

void play(string rhythm, int rest) {
    if (rest == 0) {
        cout << rhythm << endl;
        return;
    }
    play(rhythm + "1", rest - 1);
    if (rest >= 2) {
        play(rhythm + "2", rest - 2);
    }
}

int main() {
    int n;
    cin >> n;
    play("", n);
}
