#include <iostream>
using namespace std;

int read_time() {
    int h, m, s;
    cin >> h >> m >> s;
    return h * 3600 + m * 60 + s;
}

int read_race() {
    int start = read_time();
    int finish = read_time();
    return finish - start;
}

int main() {
    int first = read_race();
    int second = read_race();
    if (first < second) {
        cout << 1 << endl;
    } else if (second < first) {
        cout << 2 << endl;
    } else {
        cout << 0 << endl;
    }
}
